#pragma once

#include "services/sandbox/core/Cloud.h"

#include <functional>

namespace sw::simulation {

struct Route {
    QByteArray method;
    QString path; ///< Below the version. A "*" stands for one segment.
    std::function<Response(Cloud &, const Request &)> handle;
};

using Routes = QList<Route>;

/// One simulated service.
struct ServiceApi {
    QString name;
    QString version; ///< The first segment of its paths.
    /// The highest minor version, where there are microversions.
    std::optional<int> microversion;
    /// Its answer at "/". That at the version's root is made from versionEntry().
    Response (*versions)(const QJsonObject &entry);
    QJsonObject (*errorBody)(const Refusal &refusal);
    Routes routes;
    QList<Transition> transitions;
    /// Puts there what a new cloud's operator would.
    void (*seed)(Cloud &cloud) = nullptr;

    QJsonObject versionEntry() const;
};

/// The error body of Nova and Cinder.
QJsonObject faultBody(const Refusal &refusal);

} // namespace sw::simulation
