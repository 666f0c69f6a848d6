"""The OpenAI-compatible chat protocol. The only module that needs the `model` extra."""

from typing import Any

import openai
from pydantic import BaseModel, Field, ValidationError

from hasteworte.validating.model import prompt
from hasteworte.validating.model.failures import Cause, ModelError
from hasteworte.validating.model.question import Question
from hasteworte.validating.model.settings import ModelSettings

_TOP_LOGPROBS = 5  # the protocol allows 20, but the rest would not move a verdict
_LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_NO_EFFORT = {"reasoning_effort": "none"}
_NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False}}
# A thinking model would spend our one token on "<think>". Servers differ in how that is turned
# off and in what the limit on tokens is called, and some refuse a field that they do not know.
_DIALECTS: tuple[tuple[str, dict[str, Any]], ...] = (
    ("max_tokens", _NO_EFFORT | _NO_THINKING),
    ("max_tokens", _NO_THINKING),
    ("max_completion_tokens", _NO_EFFORT),
    ("max_tokens", {}),
)
_HINTS = {
    401: "check HASTEWORTE_MODEL_KEY",
    403: "check HASTEWORTE_MODEL_KEY",
    404: "check HASTEWORTE_MODEL, and that HASTEWORTE_MODEL_URL is the base, often …/v1",
    429: "its rate limit is used up",
}


# The library does not check a reply, so these do, for the fields that we read.
class _Candidate(BaseModel):
    token: str
    logprob: float = Field(le=0.001)


class _Token(BaseModel):
    top_logprobs: list[_Candidate] | None = None


class _Logprobs(BaseModel):
    content: list[_Token] | None = None


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    logprobs: _Logprobs | None = None
    finish_reason: str | None = None


class _Reply(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class Client:
    """Blocks, and may be used by many threads. Every failure is a ModelError."""

    def __init__(self, settings: ModelSettings) -> None:
        assert settings.model_url
        key = settings.model_key.get_secret_value() if settings.model_key else "none"
        self._model = settings.model
        self._dialects = _DIALECTS
        self._api = openai.OpenAI(
            base_url=str(settings.model_url),
            api_key=key,
            # The library would fill these from OPENAI_* variables, which are for another server.
            default_headers={
                "Authorization": f"Bearer {key}",
                "OpenAI-Organization": openai.omit,  # type: ignore[dict-item]
                "OpenAI-Project": openai.omit,  # type: ignore[dict-item]
            },
            timeout=openai.Timeout(settings.model_timeout, connect=5),
            max_retries=2,  # with back-off, or after Retry-After
            # Words go to the operator's address alone, and to a local one without a proxy.
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False, trust_env=settings.model_url.host not in _LOOPBACK
            ),
        )

    def belief(self, question: Question) -> float:
        """How likely the model finds it that the word answers the subject, from 0 to 1."""
        # Some servers report the probabilities after temperature, which 1 leaves as they are.
        choice = self._complete(
            prompt.messages(question), 1, temperature=1, logprobs=True, top_logprobs=_TOP_LOGPROBS
        )
        tokens = choice.logprobs and choice.logprobs.content
        candidates = tokens[0].top_logprobs if tokens else None
        if not candidates and choice.message.content:
            raise ModelError(Cause.NO_LOGPROBS, "gives no logprobs, so there are no verdicts")
        belief = prompt.belief((each.token, each.logprob) for each in candidates or ())
        if belief is None:
            detail = "answers neither ja nor nein; if it is a thinking model, turn that off"
            raise ModelError(Cause.NONSENSE, detail)
        return belief

    def lines(self, messages: prompt.Messages, tokens: int) -> list[str]:
        """What the model writes, without a last line that the limit has cut short."""
        choice = self._complete(messages, tokens, temperature=0.7)
        lines = (choice.message.content or "").split("\n")
        return lines[:-1] if choice.finish_reason == "length" else lines

    def _complete(self, messages: Any, tokens: int, **options: Any) -> _Choice:
        # Our errors never quote the server's, which may repeat the key or a player's word.
        try:
            return _Reply.model_validate_json(self._post(messages, tokens, options)).choices[0]
        except ValidationError:
            raise ModelError(Cause.NONSENSE, "sends replies that are no chat completion") from None
        except openai.APITimeoutError:
            raise ModelError(Cause.DOWN, "does not answer in time") from None
        except openai.APIStatusError as error:
            status, after = error.status_code, error.response.headers.get("Retry-After", "")
            detail = f"answers with status {status}; {_HINTS.get(status, 'see its own log')}"
            raise ModelError(Cause.DOWN, detail, float(after) if after.isdecimal() else 0) from None
        except openai.OpenAIError:
            raise ModelError(Cause.DOWN, "cannot be reached at HASTEWORTE_MODEL_URL") from None

    def _post(self, messages: Any, tokens: int, options: dict[str, Any]) -> bytes:
        dialects = self._dialects
        for limit, extra in dialects:
            try:
                response = self._api.chat.completions.with_raw_response.create(
                    model=self._model,
                    messages=messages,
                    extra_body=extra | options | {limit: tokens},
                )
            except (openai.BadRequestError, openai.UnprocessableEntityError):
                continue
            self._dialects = ((limit, extra),)
            return response.content
        if len(dialects) == 1:  # it has taken others like this, so a filter has caught the word
            raise ModelError(Cause.REFUSED, "refuses some words")
        raise ModelError(Cause.DOWN, "refuses our requests; it may not offer logprobs")
