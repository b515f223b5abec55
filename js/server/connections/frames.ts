import type { PlayerSocket } from './socket'

/** A final frame of text, and Engine.IO's mark for a message. */
const [TEXT_FRAME, MESSAGE] = [0x81, 0x34]
/** A frame's second byte holds a length below this. This very value means that two bytes of length follow. */
const TWO_BYTE_LENGTH = 126

interface Packet {
  type: string
  data?: unknown
  options: object
}

/**
 * Has a connection send each message as one ready WebSocket frame, through the option that Socket.IO's own adapter
 * uses for broadcasts. Left alone, `ws` corks the socket and writes the header and the text apart, which costs more.
 */
export function sendWholeFrames(connection: PlayerSocket['conn']): void {
  connection.on('packetCreate', (packet: Packet) => {
    if (packet.type !== 'message' || typeof packet.data !== 'string') return
    const length = 1 + Buffer.byteLength(packet.data)
    if (length > 0xffff) return
    const header = length < TWO_BYTE_LENGTH ? 2 : 4
    const frame = Buffer.allocUnsafe(header + length)
    frame[0] = TEXT_FRAME
    frame[1] = Math.min(length, TWO_BYTE_LENGTH)
    if (header === 4) frame.writeUInt16BE(length, 2)
    frame[header] = MESSAGE
    frame.write(packet.data, header + 1)
    packet.options = { wsPreEncodedFrame: [frame] }
  })
}
