// Private arrays with indices that are known only at run time, so that they stay in memory.
kernel void insertion_sort(global int *data, int count) {
  int items[80];
  global int *row = data + 80 * get_global_id(0);
#pragma unroll 8
  for (int i = 0; i < 80; i++) items[i] = row[i];
  for (int i = 1; i < count; i++) {
    int item = items[i], j = i;
    for (; j > 0 && items[j - 1] > item; j--) items[j] = items[j - 1];
    items[j] = item;
  }
#pragma unroll 8
  for (int i = 0; i < 80; i++) row[i] = items[i];
}

typedef struct { int left, right; float low, high; } Node;

kernel void search(global const Node *nodes, global const float *queries, global int *hits) {
  int stack[72], depth = 1, found = 0;
  float query = queries[get_global_id(0)];
  stack[0] = 0;
  while (depth > 0 && depth < 70) {
    global const Node *node = nodes + stack[--depth];
    if (query < node->low || query > node->high) continue;
    if (node->left < 0) {
      found += node->right >> 16;
    } else {
      stack[depth] = node->left;
      stack[depth + 1] = node->right & 65535;
      depth += 2;
    }
  }
  hits[get_global_id(0)] = found;
}
