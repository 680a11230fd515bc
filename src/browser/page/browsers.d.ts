// What only some browsers have, and what the page adds.

interface Navigator {
    keyboard?: {
        lock(codes: string[]): Promise<void>;
        getLayoutMap(): Promise<Map<string, string>>;
    };
}

interface Window {
    diorama: {
        ready: Promise<void>;
        state(): any;
        replay(text: string): Promise<any>;
    };
}
