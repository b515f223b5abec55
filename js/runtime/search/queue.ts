// `#queue`, which the build makes a file with no imports. So a page that may never search can leave it for later, and
// fetch it anew if that fails.
export { ask as default } from '../jobs/queue'
