export { ComputerPlayer } from '../rules/index'
