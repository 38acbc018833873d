#pragma once

#include "services/drivers/Errand.h"

namespace sw {

/// A place in line for objects that take one change at a time. It is given up when this is destroyed.
/// All places are taken at once, so two turns never wait for each other.
class Turn {
public:
    Turn(const Errand *errand, const QStringList &ids);
    ~Turn() { m_done.open(); }
    Q_DISABLE_COPY_MOVE(Turn)

    /// Reports `status` if it has to wait. Fails only when cancelled.
    Task<Status> await(QString status);
    /// The errand to go on with: the time that was spent in line does not count against its timeout.
    const Errand *errand() const { return &m_errand; }

private:
    Errand m_errand;
    Gate m_done;
    QList<Gate> m_ahead;
};

} // namespace sw
