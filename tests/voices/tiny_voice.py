"""A stand-in for a Piper voice, with its inputs and its settings. Its sound is its ids, plus the speaker's number."""

import json

from onnx import TensorProto, helper, save

SYMBOLS = "_^$ !,.:;?abcdefhijklmnopqrstuvwxyzæçðøŋœɐɑɒɔəɚɛɜɡɪɹɾʃʊʌʒʔˈˌːθᵻ\u0329\u0327"


def write_voice(path, espeak="en", symbols=SYMBOLS, **settings):
    inputs = {"input": (TensorProto.INT64, [1, None]), "input_lengths": (TensorProto.INT64, [1])}
    inputs["scales"] = (TensorProto.FLOAT, [3])
    nodes = [helper.make_node("Cast", ["input"], ["output"], to=TensorProto.FLOAT)]
    if settings.get("num_speakers", 1) > 1:
        inputs["sid"] = (TensorProto.INT64, [1])
        nodes = [helper.make_node("Add", ["input", "sid"], ["sum"]), *nodes]
        nodes[1].input[0] = "sum"
    graph = helper.make_graph(
        nodes,
        "voice",
        [helper.make_tensor_value_info(name, *kind) for name, kind in inputs.items()],
        [helper.make_tensor_value_info("output", TensorProto.FLOAT, [1, None])],
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    save(helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)]), path)
    config = {
        "audio": {"sample_rate": 22050},
        "espeak": {"voice": espeak},
        "phoneme_id_map": {symbol: [number] for number, symbol in enumerate(symbols)},
    }
    path.with_name(path.name + ".json").write_text(json.dumps(config | settings), "utf-8")
    return path
