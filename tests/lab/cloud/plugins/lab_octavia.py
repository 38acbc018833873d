"""Octavia's no-op provider, made to finish what it is given. Tags set its delays and failures."""

import threading
import time
from typing import Any

from octavia.api.drivers.driver_agent.driver_updater import DriverUpdater
from octavia.api.drivers.noop_driver import driver
from octavia.db import api as database
from octavia.db import repositories
from octavia_lib.api.drivers import exceptions

WORK_SECONDS = 0.5


def load(repository: Any, object_id: str) -> Any:
    with database.session().begin() as session:
        return repository.get(session, id=object_id)


def outcome(item: Any, all_goes: bool) -> dict[str, str] | None:
    if all_goes or item.provisioning_status == "PENDING_DELETE":
        return {"id": item.id, "provisioning_status": "DELETED"}
    if not item.provisioning_status.startswith("PENDING"):
        return None
    if "lab_fail" in item.tags:
        return {"id": item.id, "provisioning_status": "ERROR", "operating_status": "OFFLINE"}
    return {"id": item.id, "provisioning_status": "ACTIVE", "operating_status": "ONLINE"}


def settle(balancer_id: str) -> None:
    """End all that is pending on a balancer, once the request that began it is committed."""
    for _ in range(20):
        time.sleep(WORK_SECONDS)
        balancer = load(repositories.LoadBalancerRepository(), balancer_id)
        if balancer and balancer.provisioning_status.startswith("PENDING"):
            break
    else:
        return
    for tag in balancer.tags:
        if tag.startswith("lab_seconds="):
            time.sleep(max(0.0, float(tag.partition("=")[2]) - WORK_SECONDS))
    policies = [policy for listener in balancer.listeners for policy in listener.l7policies]
    items = {
        "loadbalancers": [balancer],
        "listeners": balancer.listeners,
        "pools": balancer.pools,
        "members": [member for pool in balancer.pools for member in pool.members],
        "healthmonitors": [pool.health_monitor for pool in balancer.pools if pool.health_monitor],
        "l7policies": policies,
        "l7rules": [rule for policy in policies for rule in policy.l7rules],
    }
    all_goes = balancer.provisioning_status == "PENDING_DELETE"
    status = {
        kind: [news for item in listed if (news := outcome(item, all_goes))]
        for kind, listed in items.items()
    }
    reply = DriverUpdater().update_loadbalancer_status(status)
    if reply["status_code"] != 200:
        raise RuntimeError(reply)


def balancer_of(item: Any) -> str:
    if balancer_id := getattr(item, "loadbalancer_id", None):
        return str(balancer_id)
    if pool_id := getattr(item, "pool_id", None):
        return str(load(repositories.PoolRepository(), pool_id).load_balancer_id)
    if not getattr(item, "listener_id", None):
        item = load(repositories.L7PolicyRepository(), item.l7policy_id)
    return str(load(repositories.ListenerRepository(), item.listener_id).load_balancer_id)


class LabDriver(driver.NoopProviderDriver):
    def create_vip_port(self, *_args: Any) -> None:
        raise exceptions.NotImplementedError()  # so Octavia itself makes a port in Neutron

    def _work(self, item: Any, *_args: Any, **_kwargs: Any) -> None:
        threading.Thread(target=settle, args=[balancer_of(item)], daemon=True).start()

    loadbalancer_create = loadbalancer_update = loadbalancer_delete = _work
    listener_create = listener_update = listener_delete = _work
    pool_create = pool_update = pool_delete = _work
    member_create = member_update = member_delete = _work
    health_monitor_create = health_monitor_update = health_monitor_delete = _work
    l7policy_create = l7policy_update = l7policy_delete = _work
    l7rule_create = l7rule_update = l7rule_delete = _work
