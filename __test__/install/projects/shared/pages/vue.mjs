// What the pages named `vue-…` weigh before gridplay.
import { mount } from './mount.mjs'

mount(() => () => 'ready')
