#pragma once

#include "services/drivers/Errand.h"

namespace sw {

/// Brings a server to one of the values of "power_state".
Task<Status> bringServerTo(const Errand *errand, QString id, QString powerState);

/// Sends requests about one server, whatever its status. Nova takes few changes to one that is paused,
/// suspended or shelved: it is woken when that is why a request is refused, and put back afterwards.
/// A lock, a rescue and another's resize are somebody's decision, so those give an error that says so.
class ServerVisit {
public:
    ServerVisit(const Errand *errand, QString id) : m_errand(errand), m_id(std::move(id)) {}

    Task<ApiReply> send(ApiRequest request);
    bool hasWoken() const { return !m_foundAs.isEmpty(); }
    /// Puts a server that was woken back as it was found.
    Task<Status> leave();

private:
    const Errand *m_errand;
    QString m_id;
    QString m_foundAs;
};

} // namespace sw
