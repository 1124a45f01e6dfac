"""The peer of `sumlens score`: JSON Lines in and out, through rouge-score-rs. Usage: FILE [stem]"""

import json
import sys

from rouge_score_rs.rouge_scorer import RougeScorer

scorer = RougeScorer(["rouge1", "rouge2", "rougeL"], use_stemmer=len(sys.argv) > 2)
with open(sys.argv[1], encoding="utf-8") as requests:
    for line in requests:
        request = json.loads(line)
        scores = {}
        for metric, score in scorer.score(request["references"][0], request["candidate"]).items():
            scores[f"{metric}.precision"], scores[f"{metric}.recall"], scores[f"{metric}.f"] = score
        sys.stdout.write(json.dumps({"id": request["id"], "scores": scores}) + "\n")
