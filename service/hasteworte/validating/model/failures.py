"""The ways in which a model fails."""

from enum import StrEnum

from hasteworte.errors import RequestError


class Cause(StrEnum):
    DOWN = "down"
    NO_LOGPROBS = "no_logprobs"
    NONSENSE = "nonsense"
    REFUSED = "refused"

    @property
    def is_general(self) -> bool:
        """Whether the next word would fail too."""
        return self in (Cause.DOWN, Cause.NO_LOGPROBS)


class ModelError(RequestError):
    """Ends a command that cannot do without the model. Validating only logs it."""

    def __init__(self, cause: Cause, detail: str, retry_after: float = 0) -> None:
        super().__init__(503, "model_failed", f"the language model {detail}")
        self.cause, self.retry_after = cause, retry_after
