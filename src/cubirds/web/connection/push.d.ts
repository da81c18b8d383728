// What the page asks of a server that can call a player back to a table.

export interface Push {
  /** The server's public key, or null if it sends no notices. */
  key(): Promise<string | null>;
  subscribe(subscription: PushSubscriptionJSON, language: string): Promise<void>;
  unsubscribe(endpoint: string): Promise<void>;
  /** Withdraws the notices that this seat is about to get. Returns whether it gets any, on any device. */
  look(table: string, token: string): Promise<boolean>;
}
