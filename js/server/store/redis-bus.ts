import type { RedisConnections } from './redis-connections'
import { ECHO, ROOM } from './redis-scripts'
import type { Bus, StoreListener } from './store'

// Both must pass: a server that has stalled is late for its echoes, and one that is hurried beats many times at once.
const MAX_UNHEARD_BEATS = 5
const MAX_UNHEARD_MS = 1500

/** Listens to the channels of the rooms that are attended here, and proves by the echo of each beat that it can. */
export class RedisBus implements Bus {
  private readonly rooms = new Map<string, Promise<boolean>>()
  private isSubscribed = false
  private hasMissedNews = false
  private isDeaf = false
  private unheard = { beats: 0, since: 0 }

  constructor(
    private readonly redis: RedisConnections,
    private readonly server: string,
    private readonly listener: StoreListener,
  ) {
    redis.listener
      .on('ready', () => void this.start())
      .on('close', () => this.lose())
      .on('message', (channel: string, text: string) => {
        if (channel.startsWith(ROOM)) listener.news(channel.slice(ROOM.length), text)
        else if (this.isSubscribed) this.hearEcho()
      })
  }

  async start(): Promise<void> {
    this.isSubscribed = await this.subscribe([ECHO + this.server, ...[...this.rooms.keys()].map((id) => ROOM + id)])
  }

  isWorking(): boolean {
    return this.isSubscribed && !this.isDeaf
  }

  async follow(id: string): Promise<void> {
    if (!this.rooms.has(id)) this.rooms.set(id, this.subscribe([ROOM + id]))
    await this.rooms.get(id)
  }

  keepOnly(isAttended: (id: string) => boolean): void {
    const left = [...this.rooms.keys()].filter((id) => !isAttended(id) && this.rooms.delete(id))
    // A connection that fails takes its channels with it.
    if (left.length > 0) this.redis.listener.unsubscribe(...left.map((id) => ROOM + id)).catch(() => {})
  }

  /** A beat has gone through. If their echoes stay away, it listens on a new connection. */
  expectEcho(isRefused: boolean): void {
    this.isDeaf ||= isRefused
    if (this.unheard.beats++ === 0) this.unheard.since = performance.now()
    if (this.unheard.beats < MAX_UNHEARD_BEATS || performance.now() - this.unheard.since < MAX_UNHEARD_MS) return
    this.unheard.beats = 0
    this.isDeaf = true
    this.redis.report('broadcasts do not arrive, so moves made on other servers show late')
    if (this.redis.listener.status === 'ready') this.redis.listener.disconnect(true)
  }

  private hearEcho(): void {
    this.unheard.beats = 0
    this.isDeaf = false
    if (this.hasMissedNews) this.listener.missedNews()
    this.hasMissedNews = false
  }

  private lose(): void {
    this.isSubscribed = false
    this.hasMissedNews = true
  }

  private async subscribe(channels: string[]): Promise<boolean> {
    try {
      await this.redis.listener.subscribe(...channels)
      return true
    } catch (error) {
      const { name, message } = error as Error
      if (name === 'ReplyError') this.redis.report(`it refuses the subscription: ${message}`)
      this.lose()
      return false
    }
  }
}
