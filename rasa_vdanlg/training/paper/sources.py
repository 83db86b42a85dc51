"""Where the corpora come from: a commit of each repository, and the SHA-256 of its files."""

from __future__ import annotations

from typing import NamedTuple


class Source(NamedTuple):
    repository: str
    commit: str
    licence: str
    files: dict[str, str | None]  # None where no checksum has been recorded, so that the commit is the only pin


def _listed(checksums: str) -> dict[str, str | None]:
    return {path: checksum for checksum, path in map(str.split, checksums.strip().splitlines())}


_RNNLG = """
a151ad6ebc6ae89957187e7f5d51f9db827f59f527510e54766dcacf3ba49d46  LICENSE
861b0a65431763fe661ef0fc9aa1371db076560a31f1cfe0a8557afa5fe74380  data/counterfeit/h2r/test.json
9f9830b411a07d02a8f05d24482234f957e22f43ce5d47fc6a1597fa6744c6ba  data/counterfeit/h2r/train.json
671bc7469fca68f6d3a7594643d5f810d2561af47618f0a28e99ebe980cf3a51  data/counterfeit/h2r/valid.json
9fb17a367b2ce2466db363b472f9ecc714ef91882888ac69aa903358799e6012  data/counterfeit/l2t/test.json
7500e7da43579910ce99f5f275a9f03af55ca9d46c8b5ff037acca8e8d18747b  data/counterfeit/l2t/train.json
d4f58edb0864d30f516ff68eb9562897a71f8ec2bf7437b53d91cb1b77fb3071  data/counterfeit/l2t/valid.json
808a3a52f3c6eb9470bf04d31c663aea660e63b14e7922d0835fa847acf59dfb  data/counterfeit/r2h/test.json
54c269aebd5f50256534df8dea19a8bcffeed29fa9c237394d70c0e3a6d03493  data/counterfeit/r2h/train.json
86ddd523b9e7b5688738cfaf402451230908ce75b478b0cfd46c7bd2302d2149  data/counterfeit/r2h/valid.json
5326dc9d1d88e4f8151c9c226c1a540fcbb472e181779f423e3f0764239baf1e  data/counterfeit/t2l/test.json
08f4d05a078506748f751b25ff378be1f434a27f5668e3e000e9e4580ef6f6b0  data/counterfeit/t2l/train.json
409d6d941db594e333bd3c82233223d52e2b3d55c0023ed5ca304c3216deff73  data/counterfeit/t2l/valid.json
4d0b6dc1da1efd4aabec39a45815aac5f0251c636a6a4a7a51cc2f70cec819b3  data/original/hotel/test.json
f933b294fcd32d401602abb39d22bc6a360946672132c2b2079e95ccc2e46f9d  data/original/hotel/train.json
d8ce28f0e4e7e108f349153a7d8f7f72010ce97f2c4de633fe9b5b38cab86108  data/original/hotel/valid.json
787237205d301f574d3642e76766f4b6a5d91851a17d0faaf0b68c52daa9944b  data/original/laptop/test.json
4e715edeb1a4f70c859b681f18e1798b92d82ca685d65cfaf25c467243b5f409  data/original/laptop/train.json
00d4f13ce2c0661188479463355c244dcf7f9cc27ce2d99dc1029823e9ad6843  data/original/laptop/valid.json
e52a84edf121d46a0cbfec66a211f24ccc3e2dd4043317639200904a206c3f9b  data/original/restaurant/test.json
c59ea956404dc4512a430a06c48412a9bde72c30bd92a78e649312c9075f2fca  data/original/restaurant/train.json
4061af548f50fc1a5ed63c5763b021e08a1b167919fcbceccbba40e4a696801d  data/original/restaurant/valid.json
06cc6aeef5062c3459c68d7a866b79b2579e1f24b1be52f1bde44767cedd3b00  data/original/tv/test.json
61f102e332eaba7ffff6f084b4a8029dee41a85238f26a3361221879ba411ded  data/original/tv/train.json
f8ec70310478835e825015f3d07a569daffb3bc5f5edefa613f497804d0ce6c8  data/original/tv/valid.json
c2cba4ed7287ff0c937f87256b90da165ef2fda020364e50328880ba19991e07  resource/detect.pair
29b0443cdf96f8b5317b23b53383ca44b42461902015d89ae3623e31a2c22e70  resource/slot_semantic_dict.txt
b3a8043971c0e0338820533308b6e1018e08a7b1b96a34ca583c9e8ecbf40d37  utils/nlp/mapping.pair
"""

_FEWSHOTWOZ = """
7796589c142c4862ea15ef94940f577a18b70790e8d6d8b7642373d3e455dcad  data/attraction/test.json
bf82afe7154d898d727fb390f7ddced26e779fa60764145b5e6ab141579d8b1b  data/attraction/train.json
b0c0417f6d5e4f1669927e31967e04da547942e75e72414c0f057f6d85f552d9  data/hotel/test.json
9b3e67bea8c6d00f5fdc562256b508fd9709e3d6f50488ca68a53803303def00  data/hotel/train.json
1b6dfb4ce537e87f8ba6bf49a23b36788f27321b0c4087e3e11e146970c2fc74  data/laptop/test.json
35a4d08ce4245b3509c0dc707673dd35fc2f9e45713a994f824515bb96d50bb9  data/laptop/train.json
40425df7bcd0e309d479034bd5b79a21476e4a40f1a0ea82479cc24752b7c251  data/restaurant/test.json
0f833c3dc1bb196f0d4a17647426f1a925f7ca34ffa4f822f02b29c953d40a01  data/restaurant/train.json
1497b357305ba590d633b8f7f271f1337563702d03dd9e98e28ad9410f4c5c81  data/taxi/test.json
08354a39b2d8eceeba9e68f846912713be6f9fde46c5368821890502bb635b14  data/taxi/train.json
cf0d8df3431a5f5de4d0150b33749e99286823caab7601d942cada938944f759  data/train/test.json
b8e0f52e1e473c18a2b609f00175a33c284c0eedb2863898167a2489ae66b8a0  data/train/train.json
ffeb39605ce29a4d11bbfa50b7140920bc3147fa08cd34280e475ce568904c37  data/tv/test.json
645854ee073044b383f7473b16ac0d8d52485a3da8cb5cc912438e39a9bf60a8  data/tv/train.json
"""

_SGD = [
    "LICENSE.txt",
    "train/schema.json",
    "dev/schema.json",
    *(f"train/dialogues_{number:03}.json" for number in range(1, 128)),
    *(f"dev/dialogues_{number:03}.json" for number in range(1, 21)),
]

SOURCES = {
    "rnnlg": Source("shawnwun/RNNLG", "61ac6fd1304c9dcf29ea894452e685652718f6f8", "Apache-2.0", _listed(_RNNLG)),
    "sgd": Source(
        "google-research-datasets/dstc8-schema-guided-dialogue",
        "e852981ae34990f4358979625854259302feaa78",
        "CC BY-SA 4.0",
        dict.fromkeys(_SGD),
    ),
    "fewshotwoz": Source(
        "pengbaolin/SC-GPT", "94933a7a02feda19bcb020a080ff035d48ef5089", "no licence stated", _listed(_FEWSHOTWOZ)
    ),
}
