/** Browsers count quick clicks in `detail`, but iOS leaves it at 1, so touches are counted here. */

const MOST_GAP_MS = 350;
const MOST_DRIFT_PX = 30;

let earlier: PointerEvent | undefined;
let wasRepeated = false;

function noteRelease(release: PointerEvent): void {
  wasRepeated =
    release.pointerType === 'touch' &&
    earlier !== undefined &&
    release.timeStamp - earlier.timeStamp < MOST_GAP_MS &&
    Math.hypot(release.x - earlier.x, release.y - earlier.y) < MOST_DRIFT_PX;
  earlier = release;
}

addEventListener('pointerup', noteRelease, { capture: true });

/** Never true of a click from the keyboard, whose `detail` is 0. */
export function isSecondTap(click: { detail: number }): boolean {
  return click.detail > 1 || (click.detail === 1 && wasRepeated);
}

let layerTapped: Element | null = null;

/** Where the first tap opened or closed a dialog, the second would land on whatever is there now. */
function dropStrayTap(click: MouseEvent): void {
  const layer = (click.target as Element).closest('dialog');
  if (layer === layerTapped || !isSecondTap(click)) {
    layerTapped = layer;
    return;
  }
  click.preventDefault();
  click.stopPropagation();
}

addEventListener('click', dropStrayTap, { capture: true });
