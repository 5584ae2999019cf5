/** The start of each standby's key among the settings. It loads without the code for links. */
export const STANDBY_SETTINGS = 'standby:';
