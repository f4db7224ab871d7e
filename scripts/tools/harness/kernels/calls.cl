// Calls, arguments on the stack, inline assembly, atomics and a switch.
// Not for: cypress cayman
typedef struct { float weights[20]; uchar tags[4]; } Filter;

__attribute__((noinline)) float apply(Filter filter, global const float *row, local float *scratch) {
  scratch[0] = row[0] * filter.weights[filter.tags[0] & 15];
  scratch[1] = row[1] * filter.weights[1] + filter.tags[1];
  return row[2] + row[3] * filter.weights[19];
}

__attribute__((noinline)) float forward(global const Filter *filter, global const float *row, local float *scratch) {
  return apply(*filter, row + 4, scratch);
}

uint elsewhere(uint16 low, uint16 high, uint4 spilt);

kernel void caller(global const Filter *filters, global float *rows, local float *scratch, global uint16 *words) {
  int id = get_local_id(0);
  rows[2 * id] = forward(filters + id, rows, scratch);
  rows[2 * id + 1] = elsewhere(words[0], words[1], words[2].lo.lo) >> 16;
}

kernel void assembly(global uint *out, local uint *tile) {
  uint id = get_local_id(0), first = tile[id], clock;
  __asm volatile("s_mov_b32 %0, 7 ; a \"quoted\", comment" : "=s"(clock));
  uint second = tile[id + 1];
  __asm("v_not_b32 %0, %0" : "+v"(first) : : "vcc");
  __asm volatile("s_nop 0\n\ts_nop 1" : : "v"(second >> 24), "i"(3) : "memory");
  out[0] = first + (tile[id + 2] & 255);
  out[1] = clock + tile[id + 3];
}

kernel void counters(global uint *totals, local uint *bins, global const uchar4 *in) {
  uchar4 value = in[get_global_id(0)];
  switch (value.x) {
  case 0: atomic_add(bins + 1, value.y); break;
  case 1: atomic_max(totals + 2, value.z); break;
  case 2: atomic_cmpxchg(totals, bins[4], bins[5]); break;
  case 7: __builtin_trap();
  default: __builtin_nontemporal_store(bins[6] + value.w, totals + 8);
  }
  mem_fence(CLK_GLOBAL_MEM_FENCE);
  totals[16] = bins[8];
  totals[17] = bins[9];
}
