#include "bench/detour.h"

#include <cmath>
#include <memory>
#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>

struct BenchDetour {
    dtNavMesh mesh;
    dtCrowd crowd;
};

namespace
{

constexpr float agent_radius = 0.5F;
constexpr float agent_height = 2;

/* One polygon, so that the library spends nothing on finding routes. */
bool make_square(dtNavMesh &mesh, int size)
{
    constexpr unsigned short border = 0xffff;
    const auto side = static_cast<unsigned short>(size);
    const unsigned short corners[] = {0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0};
    const unsigned short polygon[] = {0, 1, 2, 3, border, border, border, border};
    const unsigned short flags = 1;
    const unsigned char area = 0;
    dtNavMeshCreateParams square = {};
    unsigned char *data = nullptr;
    int length = 0;

    square.verts = corners;
    square.vertCount = square.nvp = 4;
    square.polys = polygon;
    square.polyFlags = &flags;
    square.polyAreas = &area;
    square.polyCount = 1;
    square.bmax[0] = square.bmax[2] = side;
    square.bmax[1] = square.cs = square.ch = square.walkableClimb = 1;
    square.walkableHeight = agent_height;
    square.walkableRadius = agent_radius;
    return dtCreateNavMeshData(&square, &data, &length) &&
           dtStatusSucceed(mesh.init(data, length, DT_TILE_FREE_DATA));
}

dtCrowdAgentParams describe_agent(float speed, int sight)
{
    dtCrowdAgentParams agent = {};

    agent.radius = agent_radius;
    agent.height = agent_height;
    agent.maxSpeed = speed;
    agent.maxAcceleration = 8;
    agent.collisionQueryRange = sight * agent_radius;
    agent.pathOptimizationRange = 30 * agent_radius;
    agent.separationWeight = 2;
    agent.updateFlags = DT_CROWD_SEPARATION;
    return agent;
}

} // namespace

BenchDetour *bench_detour_new(int size, int count, float spacing, float speed, int sight)
{
    auto detour = std::make_unique<BenchDetour>();

    if (!make_square(detour->mesh, size) || !detour->crowd.init(count, agent_radius, &detour->mesh))
        return nullptr;

    const dtNavMesh &mesh = detour->mesh;
    const dtPolyRef square = mesh.getPolyRefBase(mesh.getTile(0));
    const dtCrowdAgentParams agent = describe_agent(speed, sight);
    const int columns = static_cast<int>(std::sqrt(count));
    const float middle = size / 2.0F;
    const float goal[] = {size - spacing, 0, middle};

    for (int i = 0; i < count; i++) {
        const int row = i / columns - columns / 2;
        const float at[] = {(i % columns + 1) * spacing, 0, middle + row * spacing};

        if (!detour->crowd.requestMoveTarget(detour->crowd.addAgent(at, &agent), square, goal))
            return nullptr;
    }
    return detour.release();
}

void bench_detour_free(BenchDetour *detour)
{
    delete detour;
}

void bench_detour_tick(BenchDetour *detour, float seconds)
{
    detour->crowd.update(seconds, nullptr);
}

double bench_detour_get_speed(const BenchDetour *detour)
{
    /* The library's getters are not const. */
    dtCrowd &crowd = const_cast<dtCrowd &>(detour->crowd);
    double total = 0;

    for (int i = 0; i < crowd.getAgentCount(); i++)
        total += std::hypot(crowd.getAgent(i)->vel[0], crowd.getAgent(i)->vel[2]);
    return total / crowd.getAgentCount();
}
