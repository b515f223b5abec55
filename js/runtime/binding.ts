// The declarations that napi-rs generates, which check the classes against Rust.
import type * as generated from '../../build/binding'

export type { InARowHandle, InARowRulesHandle, MinesweeperHandle, MinesweeperRulesHandle } from '../../build/binding'

/** What the Rust crate exports. The addon has all of it, and a wasm module the part for its class. */
export type Binding = typeof generated

/** A result that is more than a number or a string. The addon writes it as JSON, and wasm builds it. */
export type Value = string | object | null

export const fromValue = <T>(value: Value): T => (typeof value === 'string' ? JSON.parse(value) : value) as T
