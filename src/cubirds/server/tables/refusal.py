"""A request that the server will not carry out."""

STATUS = {
    "bad_token": 401,
    "not_host": 403,
    "blocked": 403,
    "in_rated_game": 403,
    "no_such_table": 404,
    "not_found": 404,
    "method_not_allowed": 405,
    "stale_version": 409,
    "not_your_turn": 409,
    "table_full": 409,
    "not_over": 409,
    "not_allowed": 409,
    "too_large": 413,
    "invalid_request": 422,
    "illegal_move": 422,
    "bad_record": 422,
    "impossible_position": 422,
    "too_many_requests": 429,
    "unavailable": 503,
}


class RefusalError(Exception):
    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.details = details
        self.status = STATUS[code]
