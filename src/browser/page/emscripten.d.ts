// What Emscripten makes of the engine. main.cpp declares the two classes.
declare module "emscripten" {
    export interface FileSystem {
        mkdirTree(path: string): void;
        readFile(path: string): Uint8Array<ArrayBuffer>;
        writeFile(path: string, bytes: Uint8Array): void;
        utime(path: string, accessed: number, modified: number): void;
        rename(from: string, to: string): void;
        unlink(path: string): void;
        readdir(path: string): string[];
        ErrnoError: new (number: number) => Error;
    }

    /** A method that returns text gives a message if it failed, and otherwise nothing. */
    export interface BrowserGame {
        start(): string;
        frame(seconds: number): void;
        isLoading(): boolean;
        isChoosing(): boolean;
        state(): string;
        loseContext(): void;
        regainContext(): string;
        faultOfSave(bytes: Uint8Array): string;
        noticeNewSaves(): void;
        refreshTitle(): void;
        replay(text: string): Replay;
    }

    export interface Replay {
        fault(): string;
        play(mostTicks: number): boolean;
        state(): string;
        delete(): void;
    }

    export interface Engine {
        BrowserGame: new () => BrowserGame;
        runOneJob(): boolean;
        FS: FileSystem;
        wasmMemory: WebAssembly.Memory;
        wasmTable: WebAssembly.Table;
        stackSave(): number;
        stackRestore(pointer: number): void;
        lua: WebAssembly.Exports;
        page: object;
    }

    export default function createEngine(options: {
        printErr(line: string): void;
        instantiateWasm(imports: WebAssembly.Imports, give: (instance: WebAssembly.Instance) => void): void;
    }): Promise<Engine>;
}
