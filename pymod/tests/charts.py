"""The marks that a result's plot is drawn from."""

from showhand.plots.chart import layers_of


def layers(result, kind="auto", only=None, **options):
    """`only` is a kind of mark, such as "bars"."""
    found = layers_of(result._chart(kind=kind, **options))
    return [layer for layer in found if only in (None, layer["kind"])]


def layer_keyed(result, kind, key):
    (found,) = (layer for layer in layers(result, kind) if layer["key"].startswith(key))
    return found
