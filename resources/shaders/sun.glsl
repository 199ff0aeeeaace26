const vec3 sunDirection = vec3(-0.42, 0.56, 0.714);
