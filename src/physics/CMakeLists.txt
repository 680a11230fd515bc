find_package(Bullet REQUIRED MODULE)

diorama_layer(physics USES base LIBRARIES ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
target_include_directories(diorama_physics SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
