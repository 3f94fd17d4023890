import { Command } from "commander";

export const keywordsCommand = new Command("keywords");
