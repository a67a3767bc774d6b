"""The SDK: submit events and read verdicts, with threads (`sync`) or with asyncio (`aio`)."""
