"""Games with one thing out of place: an entry dropped, or swapped for another or for something odd."""

import copy

import yaml

ODD = [
    *("", "0", "-1", "1.5", "1000", "99999999999999999999", "²", "x", "no", "d6", "2d6!", "A♠", "Joker"),
    *(
        "1 // 0",
        "draw(1)",
        "[1, 2]",
        "{{ 1 // 0 }}",
        "{{ x }}",
        "{x}",
        "[x](y)",
        "0mm",
        "100%",
        "<b>&",
        "1-0",
    ),
    *([], {}, [[]], [{}], [""], ["x", "x"], {"x": "1"}, {"x": {}}, {"": ""}, [["1"], "2"]),
]


def _slots(tree):
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if not isinstance(tree[key], str):
            yield from _slots(tree[key])


def mutated(text, random):
    tree = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    slots = list(_slots(tree))
    (holder, key), (other, other_key) = random.choice(slots), random.choice(slots)
    move = random.randrange(8)
    if move == 0:
        del holder[key]
    elif move == 1:
        holder[key] = random.choice([[holder[key]], [holder[key], holder[key]], {"x": holder[key]}])
    elif move == 2 and isinstance(holder, dict):
        holder[random.choice([str(other_key), str(random.choice(ODD))])] = holder.pop(key)
    else:
        holder[key] = copy.deepcopy(other[other_key] if move == 3 else random.choice(ODD))
    dumper = getattr(yaml, "CDumper", yaml.Dumper)
    return yaml.dump(tree, Dumper=dumper, allow_unicode=True, sort_keys=False, width=10_000)
