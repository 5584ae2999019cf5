export { DoubtsOn as QuestionsOn } from '../doubts/Doubts';
