import type { TimeNotice } from '../protocol/messages'

/** The servers' play time, as last told and as it has passed since. The device's own date plays no part. */
export class PlayTime {
  private notice: TimeNotice = { now: 0, running: false }
  private heardAt = 0

  set(notice: TimeNotice): void {
    this.notice = notice
    this.heardAt = performance.now()
  }

  isRunning(): boolean {
    return this.notice.running
  }

  /** How long it is until a moment of play time; 0 once it has come. */
  until(moment: number): number {
    const passed = this.notice.running ? Math.floor(performance.now() - this.heardAt) : 0
    return Math.max(0, moment - this.notice.now - passed)
  }
}
