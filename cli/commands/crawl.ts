import { Command } from "commander";

export const crawlCommand = new Command("crawl");
