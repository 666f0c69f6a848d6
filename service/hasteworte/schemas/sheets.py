"""What is read from a file of sheets."""

from pydantic import BaseModel, Field

from hasteworte.schemas.strike import Sheet


class SheetFile(BaseModel):
    sheets: list[Sheet] = Field(description="Several without names are numbered.")
    header: bool | None = Field(
        description="Whether the first row was taken as the players' names; null without columns."
    )
