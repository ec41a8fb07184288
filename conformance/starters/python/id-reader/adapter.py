from example import read_id  # Import your own parser here.
from gfxconform import Adapter, IdOutcomeReply, IdRequest

# The profile asks only for `target.processor`. Keep those of the other claims that your parser meets.
CLAIMS = "id-reader,invalid-ids,features,canonical,kind,triple,isa-version"


def parse(request: IdRequest) -> IdOutcomeReply:
    outcome: IdOutcomeReply = read_id(request.form, request.text)
    return outcome


adapter = Adapter(CLAIMS, parse=parse)
