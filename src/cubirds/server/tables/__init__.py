"""What a table is and does, as pure functions of its entries and the time. No web framework, and no database."""
