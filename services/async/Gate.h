#pragma once

#include <memory>

namespace sw {

class Wakeup;

/// Something that happens once and that any number of coroutines may wait for. Copies are the same gate.
/// It belongs to one thread.
class Gate {
public:
    Gate();

    void open() const;
    bool isOpen() const;
    /// Wakes `wakeup` when the gate opens, or now if it has.
    void notify(Wakeup *wakeup) const;

private:
    struct Shared;
    std::shared_ptr<Shared> m_shared;
};

/// A request to stop, passed down to all that works on the requester's behalf.
class Cancellation {
public:
    void request() const { m_gate.open(); }
    bool isRequested() const { return m_gate.isOpen(); }
    void notify(Wakeup *wakeup) const { m_gate.notify(wakeup); }

private:
    Gate m_gate;
};

} // namespace sw
