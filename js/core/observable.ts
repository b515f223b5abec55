import { callback } from './arguments'
import { nuxtHooks } from './nuxt-hooks'

/** What an `Observable` shows. It lives out of Vue's sight. */
export interface Subject<State> {
  /** The current state: frozen, and the same object until something changes. */
  snapshot(): State
}

/** The hidden part of an `Observable`. Vue leaves a frozen object alone, and all that it holds. */
export interface Hidden<State, S extends Subject<State> = Subject<State>> {
  readonly source: S
  readonly audience: Audience<State>
}

interface Revised {
  revision: number
}

/** How Vue marks a `readonly()` wrapper, which ignores writes. */
interface VueWrapper<T> {
  __v_isReadonly?: boolean
  __v_raw?: T
}

/** Those who must hear of a change: Vue's proxies, and subscribers. */
export class Audience<State> {
  revision = 0
  private proxies: Set<Revised> | undefined
  private listeners: readonly { listener: (state: State) => void }[] = []
  private unannounced: State[] = []

  constructor(readonly raw: Revised) {}

  remember(user: Revised): void {
    if (user !== this.raw) (this.proxies ??= new Set()).add(user)
  }

  subscribe(listener: (state: State) => void): () => void {
    const entry = { listener }
    this.listeners = [...this.listeners, entry]
    return () => {
      this.listeners = this.listeners.filter((other) => other !== entry)
    }
  }

  clear(): void {
    this.listeners = []
  }

  announce(source: Subject<State>): void {
    // A listener may move in turn. That change waits here, so that all hear every state in order.
    const speaks = this.listeners.length > 0 && this.unannounced.push(source.snapshot()) === 1
    try {
      // Vue 3 only notices a write that goes through its proxy.
      if (this.proxies) for (const proxy of this.proxies) proxy.revision = this.revision + 1
      else this.raw.revision = this.revision + 1
    } finally {
      if (speaks) this.tellListeners()
    }
  }

  private tellListeners(): void {
    const errors: unknown[] = []
    for (; this.unannounced.length > 0; this.unannounced.shift()) {
      for (const entry of this.listeners) {
        try {
          if (this.listeners.includes(entry)) entry.listener(this.unannounced[0] as State)
        } catch (error) {
          errors.push(error)
        }
      }
    }
    if (errors.length > 0) throw errors[0]
  }
}

function writable<T>(object: T): T {
  const wrapper = object as VueWrapper<T>
  return wrapper.__v_isReadonly && wrapper.__v_raw ? writable(wrapper.__v_raw) : object
}

/** Whatever tracks an `Observable`, a deep watcher too, reads this through its proxy, which is how that is found. */
const REVISION: PropertyDescriptor & ThisType<Observable<unknown>> = {
  enumerable: true,
  configurable: true,
  get() {
    const self = writable(this)
    const { audience } = self.hidden
    audience.remember(self)
    return audience.revision
  },
  set(revision: number) {
    this.hidden.audience.revision = revision
  },
}

type Bindable = { [name: string]: Function | undefined } & { handlers?: { owner: object; names: string[] } }

/** Gives an object a hidden property, unless it is frozen. */
function keep<T>(object: object, name: string, value: T): T {
  Reflect.defineProperty(object, name, { value, writable: true, configurable: true })
  return value
}

/** Something with a changing `state`. It can go straight into `ref()`, `reactive()`, Pinia or Vue 2's `data`. */
export abstract class Observable<State> {
  /** Goes up with every change. It is all that Vue tracks: every reading member reads it. */
  declare readonly revision: number
  /** @internal */
  declare readonly hidden: Hidden<State>

  /** @internal */
  constructor(source: Subject<State>) {
    const hidden: Hidden<State> = { source, audience: new Audience(this) }
    Object.defineProperty(this, 'hidden', { value: Object.freeze(hidden) })
    Object.defineProperty(this, 'revision', REVISION)
    // A user's subclass may override a handler, and so hide the accessor that would bind it.
    const { handlers } = new.target.prototype as unknown as Bindable
    if (handlers?.owner !== new.target.prototype)
      handlers?.names.forEach((name) => keep(this, name, (this as unknown as Bindable)[name]?.bind(this)))
  }

  /** A frozen, plain snapshot of what a player may see. Rows that did not change are shared with the one before. */
  get state(): State {
    return this.read().snapshot()
  }

  /**
   * Calls `listener` after each change, and returns the function that unsubscribes it. It needs no `this`.
   * If a listener throws, the change stands, the others are still called, and the error is then thrown.
   */
  subscribe(listener: (state: State) => void): () => void {
    callback('listener', listener)
    return this.use().audience.subscribe(listener)
  }

  /** Makes `JSON.stringify` give `state`, which holds no secret. */
  toJSON(): State {
    return this.state
  }

  /** @internal The hidden part, for a member that changes it: a running Vue effect does not come to depend on it. */
  use(): this['hidden'] {
    return this.hidden
  }

  /** @internal The source, for a member that reads it. */
  read(): this['hidden']['source'] {
    // `Reflect.get`, as a minifier may drop a bare property read.
    Reflect.get(nuxtHooks.reactive?.(this) ?? this, 'revision')
    return this.use().source
  }

  /** @internal Tells Vue and the subscribers that the source has changed. */
  changed(): void {
    const { audience, source } = this.use()
    audience.announce(source)
  }
}

/**
 * Lets `subscribe` and these methods of a class be event handlers such as `@click="game.undo"`, which Vue may call with
 * no `this`. Each is bound when it is first read: to bind them all would be a third of the time to make a game.
 */
export function bindHandlers<T extends { subscribe: unknown }>(owner: T, ...more: (keyof T & string)[]): void {
  const names = ['subscribe', ...more]
  keep(owner, 'handlers', { owner, names })
  for (const name of names) {
    const method = (owner as unknown as Bindable)[name]!
    Object.defineProperty(owner, name, {
      configurable: true,
      get(this: Partial<Observable<unknown>>) {
        const raw = this.hidden?.audience.raw
        // An object of a subclass has its own already, and asks here only through `super`.
        return raw && Object.getPrototypeOf(raw) === owner ? keep(raw, name, method.bind(raw)) : method
      },
      set(value: unknown) {
        keep(this, name, value)
      },
    })
  }
}
