"""Makes yard.glb, which the tests read as Blender wrote it. They do not run this.

    blender --background --factory-startup --python tests/content/blender/export.py
"""

import math
from pathlib import Path
from typing import Any

import bpy
import numpy

# The exporter in Blender 3.4 uses a name that the NumPy of Debian 12 has dropped.
setattr(numpy, "bool", bool)

SCENE = bpy.context.scene.collection


def thing(name: str, place: tuple[float, float, float], home: Any = SCENE, mesh: Any = None, **properties: Any) -> Any:
    made = bpy.data.objects.new(name, mesh)
    made.location = place
    for key, value in properties.items():
        made[key] = value
    home.objects.link(made)
    return made


def block(width: float, depth: float, height: float, left: float | None = None) -> Any:
    """A box that stands on its origin; `left` is where it starts along x."""
    bpy.ops.mesh.primitive_cube_add(size=1)
    mesh = bpy.context.object.data
    bpy.data.objects.remove(bpy.context.object)
    for vertex in mesh.vertices:
        x, y, z = vertex.co
        vertex.co = ((x + 0.5) * width + (-width / 2 if left is None else left), y * depth, (z + 0.5) * height)
    return mesh


def act(target: Any, name: str, path: str, first: tuple[float, ...], last: tuple[float, ...]) -> Any:
    data = target.animation_data or target.animation_data_create()
    data.action = bpy.data.actions.new(name)
    for frame, value in ((0, first), (12, last)):
        setattr(target, path, value)
        target.keyframe_insert(path, frame=frame)
    return data.action


def picture(material: Any, name: str, left: tuple[float, ...], right: tuple[float, ...]) -> Any:
    image = bpy.data.images.new(name, 4, 1, alpha=True)
    image.pixels = [*left, *left, *right, *right]
    node = material.node_tree.nodes.new("ShaderNodeTexImage")
    node.image = image
    node.interpolation = "Closest"
    return node


def painted(mesh: Any, name: str) -> tuple[Any, Any]:
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    mesh.materials.append(material)
    return material, material.node_tree.nodes["Principled BSDF"].inputs


def add_door() -> None:
    """Close is the active action, so the leaf is exported ajar."""
    thing("hut", (0, 9, 0), inside="hut")
    leaf = thing("leaf", (-6, 3, 0), mesh=block(1.5, 0.1, 2.5, left=0))
    shut, ajar = (0, 0, 0), (0, 0, math.pi / 2)
    opening = act(leaf, "Open", "rotation_euler", shut, ajar)
    track = leaf.animation_data.nla_tracks.new()
    track.name = "Open"
    track.strips.new("Open", 0, opening)
    act(leaf, "Close", "rotation_euler", ajar, shut)


def add_instances() -> None:
    kit = bpy.data.collections.new("Post")
    beat = thing("beat", (0, -2, 0), kit)
    thing("guard", (0, 0, 0), kit, type="npc", path=beat)
    for name, x in (("Post", 10), ("Post.001", 20)):
        instance = thing(name, (x, 0, 0))
        instance.instance_type = "COLLECTION"
        instance.instance_collection = kit
    thing("gate", (0, 0, 0), type="spawn", walk_to=thing("mat", (2, 0, 0)))


def add_materials() -> None:
    crate = thing("crate", (-3, 3, 0), mesh=block(2, 2, 2))
    material, inputs = painted(crate.data, "linked alpha")
    material.blend_method = "BLEND"
    node = picture(material, "wood", (0.8, 0.5, 0.2, 1), (0.6, 0.3, 0.1, 1))
    material.node_tree.links.new(node.outputs["Color"], inputs["Base Color"])
    material.node_tree.links.new(node.outputs["Alpha"], inputs["Alpha"])

    sign = thing("sign", (3, 3, 0), mesh=block(2, 0.2, 2))
    material, inputs = painted(sign.data, "glowing")
    dark = picture(material, "dark", (0, 0, 0, 1), (0, 0, 0, 1))
    material.node_tree.links.new(dark.outputs["Color"], inputs["Base Color"])
    glow = picture(material, "glow", (0, 0, 1, 1), (1, 0, 0, 1))
    material.node_tree.links.new(glow.outputs["Color"], inputs["Emission"])
    for corner in sign.data.uv_layers.new(name="glow").data:
        corner.uv = (0.75, 0.5)
    second = material.node_tree.nodes.new("ShaderNodeUVMap")
    second.uv_map = "glow"
    material.node_tree.links.new(second.outputs["UV"], glow.inputs["Vector"])
    inputs["Transmission"].default_value = 0.5


for unwanted in list(bpy.data.objects):
    bpy.data.objects.remove(unwanted)
add_door()
add_instances()
add_materials()
act(thing("sprout", (6, 3, 0), mesh=block(1, 1, 2)), "Grow", "scale", (0, 0, 0), (1, 1, 1))
bpy.context.scene.frame_set(0)
bpy.ops.export_scene.gltf(filepath=str(Path(__file__).with_name("yard.glb")), export_extras=True)
