// OpenCL's work-item functions, for the examples that are compiled without a device library.
#define BY_AXIS(what, axis) (axis ? __builtin_amdgcn_##what##_y() : __builtin_amdgcn_##what##_x())
#define get_local_id(axis) BY_AXIS(workitem_id, axis)
#define get_global_id(axis) (BY_AXIS(workgroup_id, axis) * BY_AXIS(workgroup_size, axis) + get_local_id(axis))
#define barrier(flags) __builtin_amdgcn_s_barrier()
