"""The routes under `/api/page/`. They serve only our own page, and may change in any release."""
