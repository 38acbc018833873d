#pragma once

#include "services/ssh/Session.h"

#include <deque>
#include <list>

namespace sw::ssh {

/// Makes tunnels through one bastion, normally over one connection. libssh2 opens one channel at a time and
/// cannot give up on it, so while a host does not answer, the others go through spare connections.
class Bastion {
public:
    /// `hop` is the bastion's place in its routes.
    Bastion(std::function<Task<Reached>()> connect, qsizetype hop, SshLimits limits);

    Task<Dialled> tunnel(QString address, int port);

private:
    struct Request;

    /// One connection, which takes requests in turn. It outlives its lane while it carries tunnels.
    struct Lane {
        enum class State { Connecting, Ready, Stalled, Gone };
        State state = State::Connecting;
        Task<Done> task;
    };

    Task<Done> runLane(Lane *lane);
    /// False if the connection can open no more.
    Task<bool> openTunnel(Lane *lane, std::shared_ptr<Session> session, std::shared_ptr<Request> request);
    SshFailure whyRefused(Channel::Refusal refusal, bool wasSlow) const;
    void adjustLanes();
    qsizetype count(Lane::State state) const;

    std::function<Task<Reached>()> m_connect;
    qsizetype m_hop;
    SshLimits m_limits;
    std::deque<std::shared_ptr<Request>> m_waiting;
    Gate m_workCame;
    bool m_spareFailed = false;
    Listener m_adjuster;
    std::list<Lane> m_lanes;
};

} // namespace sw::ssh
