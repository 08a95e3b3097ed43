/** The folder of this version, and all its files. */
declare const BUILD: { version: string; files: string[] };
