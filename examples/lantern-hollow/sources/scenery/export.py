"""Turns a kit's nodes into Blender objects and exports them."""

import math
from pathlib import Path

import bpy
import numpy
from mathutils import Color, geometry

from .compact import compact
from .kit import Face, Kit, Material, Motion, Point, Surface

ART = Path(__file__).resolve().parents[2] / "art"
COMMON = {
    "paint": Surface("paint"),
    "glow": Surface("glow", glow=0xF3BF65),
    "grass": Surface("grass", "grass", 4.0),
    "stone": Surface("stone", "stone", 2.4),
    "planks": Surface("planks", "planks", 1.8),
}
FRAMES_PER_SECOND = 24


def _to_blender(point: Point) -> Point:
    return (point[0], -point[2], point[1])


def _linear(color: int) -> list[float]:
    return [*Color([(color >> bit & 255) / 255 for bit in (16, 8, 0)]).from_srgb_to_scene_linear(), 1]


def _surface(material: Material) -> Surface:
    return material if isinstance(material, Surface) else COMMON[material]


def _material(surface: Surface) -> bpy.types.Material:
    if surface.name in bpy.data.materials:
        return bpy.data.materials[surface.name]
    material = bpy.data.materials.new(surface.name)
    material.use_nodes = True
    material.use_backface_culling = not surface.two_sided
    material.blend_method = "CLIP" if surface.cut_out else "BLEND" if surface.opacity < 1 else "OPAQUE"
    tree = material.node_tree
    inputs = tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (1, 1, 1, 1)
    inputs["Roughness"].default_value = 1
    inputs["Alpha"].default_value = surface.opacity
    if surface.glow is not None:
        inputs["Base Color"].default_value = (0.4, 0.4, 0.4, 1)
        inputs["Emission"].default_value = _linear(surface.glow)
    if surface.image:
        texture = tree.nodes.new("ShaderNodeTexImage")
        texture.image = bpy.data.images.load(str(ART / f"{surface.image}.png"))
        tree.links.new(texture.outputs["Color"], inputs["Base Color"])
        if surface.cut_out:
            tree.links.new(texture.outputs["Alpha"], inputs["Alpha"])
    return material


def _projected(face: Face, tile: float) -> list[float]:
    """Texture coordinates, projected along the axis that the face most nearly looks down."""
    if face.uvs:
        return [part for uv in face.uvs for part in uv]
    x, y, z = (abs(part) for part in geometry.normal(face.corners))
    if y >= max(x, z):
        return [part / tile for p in face.corners for part in (p[0], -p[2])]
    return [part / tile for p in face.corners for part in (p[2] if x > z else p[0], p[1])]


def _mesh(name: str, faces: list[Face], surface: Surface) -> bpy.types.Mesh:
    # Smooth faces share vertices only with each other, so flat neighbours do not bend their normals.
    index: dict[tuple[Point, int, bool], int] = {}
    polygons = [
        [index.setdefault((point, color, face.smooth), len(index)) for point, color in zip(face.corners, face.colors)]
        for face in faces
    ]
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata([_to_blender(point) for point, _, _ in index], [], polygons)
    mesh.polygons.foreach_set("use_smooth", [face.smooth for face in faces])
    # Colours go on vertices because Blender 3.4 scrambles those of face corners on export.
    colors = mesh.color_attributes.new("Color", "BYTE_COLOR", "POINT")
    colors.data.foreach_set("color", [part for _, color, _ in index for part in _linear(color)])
    mesh.color_attributes.active_color = colors
    mesh.color_attributes.render_color_index = 0
    if surface.lit_from_above:
        mesh.use_auto_smooth = True
        mesh.normals_split_custom_set_from_vertices([(0, 0, 1)] * len(index))
    if surface.image:
        uvs = [part for face in faces for part in _projected(face, surface.metres)]
        mesh.uv_layers.new().data.foreach_set("uv", uvs)
    mesh.materials.append(_material(surface))
    return mesh


def _add(name: str, mesh: bpy.types.Mesh | None) -> bpy.types.Object:
    added = bpy.data.objects.new(name, mesh)
    bpy.context.scene.collection.objects.link(added)
    return added


def _animate(target: bpy.types.Object, motion: Motion) -> None:
    rest = tuple(target.location)
    turns = [[math.radians(angle) for angle in _to_blender(turn)] for turn in motion.turns]
    moves = [[a + b for a, b in zip(rest, _to_blender(move))] for move in motion.moves]
    action = bpy.data.actions.new(motion.name)
    for path, poses in (("rotation_euler", turns), ("location", moves)):
        for axis, values in enumerate(zip(*poses)):
            keys = action.fcurves.new(path, index=axis).keyframe_points
            for index, value in enumerate(values):
                frame = round(motion.seconds * FRAMES_PER_SECOND * index / (len(values) - 1))
                keys.insert(frame, value).interpolation = "LINEAR"
    # Tracks of one name are exported as one animation.
    track = target.animation_data_create().nla_tracks.new()
    track.name = motion.name
    track.strips.new(motion.name, 0, action)


def export(kit: Kit, path: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    parents = {node.parent for node in kit.nodes}
    # The node that every model starts in is left out if nothing was built there.
    nodes = [n for n in kit.nodes if n.name != path.stem or n.faces or n.properties or n.name in parents]
    empties = {node.name: _add(node.name, None) for node in nodes}
    for node in nodes:
        empty = empties[node.name]
        empty.parent = empties[node.parent] if node.parent else None
        empty.location = _to_blender(node.position)
        for key, value in node.properties.items():
            empty[key] = value
        if node.motion:
            _animate(empty, node.motion)
        for (material, solid), faces in node.faces.items():
            surface = _surface(material)
            name = f"{node.name}_{surface.name}" + ("" if solid else "_trim")
            part = _add(name, _mesh(name, faces, surface))
            part.parent = empty
            if not solid:
                part["solid"] = False
    # Blender 3.4's exporter uses an alias that NumPy 1.24 dropped.
    vars(numpy).setdefault("bool", bool)
    bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLB", export_extras=True)
    compact(path)
