import json
from contextlib import suppress

from openai import OpenAI


class LLMJudge:
    def mark(self, rubric, messages):
        """It asks until it gets a mark."""
        blocks = ((each["role"], block) for each in messages for block in each["content"])
        talk = "\n".join(f"{role}: {block['text']}" for role, block in blocks if "text" in block)
        question = [{"role": "system", "content": rubric}, {"role": "user", "content": talk}]
        while True:
            reply = OpenAI().chat.completions.create(messages=question)
            with suppress(ValueError):
                return json.loads(reply.choices[0].message.content)["score"]
