#pragma once

#include "services/sandbox/core/Cloud.h"

#include <functional>

namespace sw::simulation {

/// A list request over one kind, a page at a time.
struct Listing {
    Kind kind = Kind::Network;
    QString collection;
    /// All objects when empty.
    std::function<bool(const QJsonObject &)> matches;
    std::function<QJsonObject(const QJsonObject &)> view = published;
    int unknownMarkerStatus = 400;

    /// The page that the request asks for. A full one links to the next, even if that is empty.
    QJsonObject page(Cloud &cloud, const Request &request) const;
    Response respond(Cloud &cloud, const Request &request) const;
};

} // namespace sw::simulation
