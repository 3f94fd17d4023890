import { Command } from "commander";

export const statsCommand = new Command("stats");
