// Field-by-field copies, where alias analysis decides what may move.
typedef struct { float x, y, z; int id; short kind, flags; uint colour; float mass[3]; } Particle;
typedef struct { int count, stride; float scale[5]; uint mask; } Settings;

#define COPY(to, from)                                                                  \
  (to)->x = (from)->x * settings.scale[0], (to)->id = (from)->id + settings.stride,     \
  (to)->y = (from)->y * settings.scale[1], (to)->colour = (from)->colour & settings.mask, \
  (to)->z = (from)->z * settings.scale[2], (to)->kind = (from)->flags,                  \
  (to)->mass[0] = (from)->mass[2], (to)->mass[1] = (from)->mass[1], (to)->mass[2] = (from)->mass[0]

kernel void separate(global const Particle *restrict in, global Particle *restrict out, Settings settings) {
  COPY(out + get_global_id(0), in + get_global_id(0));
}

kernel void overlapping(global const Particle *in, global Particle *out, Settings settings) {
  COPY(out + get_global_id(0), in + get_global_id(0));
}

kernel void uniform(constant Particle *in, global Particle *out, Settings settings) {
  for (int i = 0; i < settings.count; i++) COPY(out + i, in + i);
}

kernel void staged(global Particle *all, local Particle *stage, Settings settings) {
  local Particle spare[64];
  uint id = get_local_id(0);
  COPY(stage + id, all + id);
  COPY(spare + id, all + id + 64);
  barrier(CLK_LOCAL_MEM_FENCE);
  COPY(all + id, (id & 1 ? stage : spare) + (id ^ 7));
  all[id + 64] = spare[63 - id];
}

kernel void by_type(global const int *numbers, global float *values) {
  size_t start = 4 * get_global_id(0);
  for (int i = 0; i < 4; i++) values[start + i] = numbers[start + i];
}
