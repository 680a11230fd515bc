// The game's music and sounds, through Web Audio. src/audio/web/mixer.cpp calls this.

import { bytesOf } from "./downloads.js";
import { manifest } from "./manifest.js";

const sampleRate = 44100;
const fadeSeconds = 0.5;
const mostVoices = 32;
/** Enough to go in and out of a house, or a battle, without decoding again. */
const tracksKept = 3;

/**
 * @param {Uint8Array} bytes Pairs of 16-bit samples.
 * @param {number} rate
 */
function bufferOf(bytes, rate) {
    const samples = new Int16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
    const buffer = new AudioBuffer({ numberOfChannels: 2, length: Math.max(samples.length / 2, 1), sampleRate: rate });
    for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let frame = 0; frame < samples.length / 2; ++frame) {
            channel[frame] = samples[2 * frame + side] / 32768;
        }
    }
    return buffer;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function decode(name, bytes) {
    try {
        return await new OfflineAudioContext(2, 1, sampleRate).decodeAudioData(bytes.slice().buffer);
    } catch {
        console.warn(`This browser cannot play "${name}".`);
        return null;
    }
}

export class Sound {
    /**
     * Null until the player's first gesture, before which a browser plays nothing.
     * @type {{context: AudioContext, music: GainNode, sounds: GainNode} | null}
     */
    #speakers = null;
    #gains = { music: 1, sounds: 1 };
    /** @type {Map<string, AudioBuffer>} */
    #builtIn = new Map();
    /** @type {Map<string, Promise<AudioBuffer | null>>} */
    #own = new Map();
    /**
     * The latest is last.
     * @type {Map<string, Promise<AudioBuffer | null>>}
     */
    #tracks = new Map();
    /** @type {{name: string, loopStart: number} | null} */
    #wanted = null;
    /** @type {Map<string, {source: AudioBufferSourceNode, fader: GainNode, ending: number}>} */
    #audible = new Map();
    /** @type {Set<{buffer: AudioBuffer, start: number}>} */
    #voices = new Set();
    #nextBleep = 0;

    constructor() {
        for (const gesture of ["keydown", "pointerdown", "pointerup", "touchend"]) {
            addEventListener(gesture, () => this.wake(), { capture: true });
        }
        document.addEventListener("visibilitychange", () => {
            void (document.hidden ? this.#speakers?.context.suspend() : this.#speakers?.context.resume());
        });
    }

    wake() {
        if (!this.#speakers) {
            const context = new AudioContext({ sampleRate });
            const limiter = new DynamicsCompressorNode(context, { threshold: -1, knee: 0, ratio: 20, attack: 0 });
            const music = new GainNode(context, { gain: this.#gains.music });
            const sounds = new GainNode(context, { gain: this.#gains.sounds });
            music.connect(limiter);
            sounds.connect(limiter).connect(context.destination);
            this.#speakers = { context, music, sounds };
            void this.#followWanted();
        }
        if (this.#speakers.context.state !== "running") {
            void this.#speakers.context.resume();
        }
    }

    /**
     * @param {number} music
     * @param {number} sounds
     */
    setGains(music, sounds) {
        if (music !== this.#gains.music || sounds !== this.#gains.sounds) {
            this.#gains = { music, sounds };
            // A volume that jumped would click.
            this.#speakers?.music.gain.setTargetAtTime(music, this.#speakers.context.currentTime, 0.01);
            this.#speakers?.sounds.gain.setTargetAtTime(sounds, this.#speakers.context.currentTime, 0.01);
        }
    }

    /**
     * @param {string} name
     * @param {number} loopStart In seconds; negative to loop as the file says.
     */
    playMusic(name, loopStart) {
        this.#wanted = { name, loopStart };
        void this.#followWanted();
    }

    stopMusic() {
        this.#wanted = null;
        void this.#followWanted();
    }

    /**
     * @param {string} name
     * @param {Uint8Array} frames
     * @param {number} rate
     */
    addBuiltIn(name, frames, rate) {
        this.#builtIn.set(name, bufferOf(frames, rate));
    }

    /**
     * @param {string} name
     * @param {Uint8Array} file
     */
    addSound(name, file) {
        this.#own.set(name, decode(name, file));
    }

    /** @param {string} name */
    async playSound(name) {
        const buffer = (await this.#own.get(name)) ?? this.#builtIn.get(name);
        if (buffer) {
            this.#play(buffer);
        }
    }

    /**
     * @param {Uint8Array} frames
     * @param {number} rate
     */
    playFrames(frames, rate) {
        this.#play(bufferOf(frames, rate));
    }

    /** @param {number} secondsBetween */
    takeTurnToBleep(secondsBetween) {
        const now = this.#speakers?.context.currentTime ?? -1;
        const isTurn = now >= this.#nextBleep;
        this.#nextBleep = isTurn ? now + secondsBetween : this.#nextBleep;
        return isTurn;
    }

    /** @param {AudioBuffer} buffer */
    #play(buffer) {
        if (this.#speakers?.context.state !== "running" || this.#voices.size >= mostVoices) {
            return;
        }
        const { context, sounds } = this.#speakers;
        // Five followers landing on one tick are one landing, not one five times as loud.
        if (![...this.#voices].some((other) => other.buffer === buffer && other.start > context.currentTime - 0.01)) {
            const voice = { buffer, start: context.currentTime };
            const source = new AudioBufferSourceNode(context, { buffer });
            this.#voices.add(voice);
            source.onended = () => this.#voices.delete(voice);
            source.connect(sounds);
            source.start();
        }
    }

    /**
     * @param {string} name
     * @param {number} part
     */
    #decoded(name, part) {
        const track = this.#tracks.get(name) ?? bytesOf(part).then((bytes) => decode(name, bytes));
        this.#tracks.delete(name);
        this.#tracks = new Map([...this.#tracks, /** @type {const} */ ([name, track])].slice(-tracksKept));
        return track;
    }

    /** Cross-fades to the wanted music, once it has come. */
    async #followWanted() {
        const wanted = this.#wanted;
        const file = manifest.music.find(([name]) => name === wanted?.name)?.[1];
        if (!this.#speakers) {
            return;
        }
        const buffer = wanted && file ? await this.#decoded(wanted.name, file.part) : null;
        if (wanted !== this.#wanted) {
            return;
        }
        const { context, music } = this.#speakers;
        if (wanted && file && buffer && !this.#audible.has(wanted.name)) {
            const { loopStart, loopEnd } = wanted.loopStart < 0 ? file : { loopStart: wanted.loopStart, loopEnd: 0 };
            const source = new AudioBufferSourceNode(context, { buffer, loop: true, loopStart });
            source.loopEnd = loopEnd > 0 ? loopEnd : buffer.duration;
            const fader = new GainNode(context, { gain: 0 });
            source.connect(fader).connect(music);
            source.start();
            this.#audible.set(wanted.name, { source, fader, ending: 0 });
        }
        for (const [name, track] of this.#audible) {
            track.fader.gain.setTargetAtTime(name === wanted?.name ? 1 : 0, context.currentTime, fadeSeconds / 4);
            clearTimeout(track.ending);
            if (name !== wanted?.name) {
                const end = () => this.#audible.delete(name) && track.source.stop();
                track.ending = setTimeout(end, 2 * fadeSeconds * 1000);
            }
        }
    }
}
