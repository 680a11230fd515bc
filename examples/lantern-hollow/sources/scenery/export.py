"""Turns a kit's nodes into Blender objects and exports them."""

from pathlib import Path

import bpy
import numpy
from mathutils import Color, geometry

from .kit import Face, Kit, Material, Point

ART = Path(__file__).resolve().parents[2] / "art"
TILE_METRES = {"grass": 4.0, "stone": 2.4, "planks": 1.8}


def _to_blender(point: Point) -> Point:
    return (point[0], -point[2], point[1])


def _linear(color: int) -> list[float]:
    return [*Color([(color >> bit & 255) / 255 for bit in (16, 8, 0)]).from_srgb_to_scene_linear(), 1]


def _material(name: Material) -> bpy.types.Material:
    if name in bpy.data.materials:
        return bpy.data.materials[name]
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    material.use_backface_culling = True
    tree = material.node_tree
    inputs = tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (1, 1, 1, 1)
    inputs["Roughness"].default_value = 1
    if name == "glow":
        inputs["Base Color"].default_value = (0.4, 0.4, 0.4, 1)
        inputs["Emission"].default_value = (0.9, 0.52, 0.13, 1)
    if name in TILE_METRES:
        texture = tree.nodes.new("ShaderNodeTexImage")
        texture.image = bpy.data.images.load(str(ART / f"{name}.png"))
        tree.links.new(texture.outputs["Color"], inputs["Base Color"])
    return material


def _projected(face: Face, tile: float) -> list[float]:
    """Texture coordinates, projected along the axis that the face most nearly looks down."""
    x, y, z = (abs(part) for part in geometry.normal(face.corners))
    if y >= max(x, z):
        return [part / tile for p in face.corners for part in (p[0], -p[2])]
    return [part / tile for p in face.corners for part in (p[2] if x > z else p[0], p[1])]


def _mesh(name: str, faces: list[Face], material: Material) -> bpy.types.Mesh:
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
    if material in TILE_METRES:
        uvs = [part for face in faces for part in _projected(face, TILE_METRES[material])]
        mesh.uv_layers.new().data.foreach_set("uv", uvs)
    mesh.materials.append(_material(material))
    return mesh


def _add(name: str, mesh: bpy.types.Mesh | None, parent: str | None) -> bpy.types.Object:
    added = bpy.data.objects.new(name, mesh)
    added.parent = bpy.data.objects[parent] if parent else None
    bpy.context.scene.collection.objects.link(added)
    return added


def export(kit: Kit, path: Path) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    for node in kit.nodes:
        empty = _add(node.name, None, node.parent)
        empty.location = _to_blender(node.position)
        for key, value in node.properties.items():
            empty[key] = value
        for (material, solid), faces in node.faces.items():
            name = f"{node.name}_{material}" + ("" if solid else "_trim")
            part = _add(name, _mesh(name, faces, material), node.name)
            if not solid:
                part["solid"] = False
    # Blender 3.4's exporter uses an alias that NumPy 1.24 dropped.
    vars(numpy).setdefault("bool", bool)
    bpy.ops.export_scene.gltf(filepath=str(path), export_format="GLB", export_extras=True)
