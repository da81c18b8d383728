// The home page's way back to each event that this browser organises or plays in.

import { icon } from "../art/icons.js";
import { connection } from "../connection/connection.js";
import { h } from "../lib/dom.js";
import { runningEvents } from "../lib/kept-events.js";
import { eventAddress } from "../ui/addresses.js";

const FORTNIGHT_HOURS = 14 * 24;
const MOST_SHOWN = 3;

export const runningEventLinks = () =>
  (connection.events ? runningEvents(FORTNIGHT_HOURS) : [])
    .slice(0, MOST_SHOWN)
    .map(({ event, name }) =>
      h("a.reminder", { key: event, href: eventAddress(event), translate: "no" }, icon("crown"), name),
    );
