import { Command } from "commander";

export const contextsCommand = new Command("contexts");
