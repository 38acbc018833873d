"""Designate's central service, with name servers that take every change at once.

It stands in for the worker and the producer, which would poll even when nothing changes.
"""

from typing import Any

from designate.cmd import central  # first, since it patches the standard library
import eventlet
from designate import context

WORK_SECONDS = 0.5


class LabService(central.central_service.Service):
    @property
    def worker_api(self) -> "LabWorker":
        return LabWorker(self)

    def _update_zone_in_storage(self, request: Any, zone: Any, *args: Any, **kwargs: Any) -> Any:
        self.worker_api.update_zone(request, zone)
        return super()._update_zone_in_storage(request, zone, *args, **kwargs)


class LabWorker:
    def __init__(self, service: LabService) -> None:
        self._service = service

    def _work(self, _request: Any, zone: Any, **_kwargs: Any) -> None:
        eventlet.spawn_after(WORK_SECONDS, self._settle, zone.id)

    create_zone = update_zone = delete_zone = perform_zone_xfr = _work

    def _settle(self, zone_id: str) -> None:
        admin = context.DesignateContext.get_admin_context(all_tenants=True)
        for zone in self._service.storage.find_zones(admin, {"id": zone_id}):
            if zone.action != "DELETE":
                zone.serial = self._service.increment_zone_serial(admin, zone)
            self._service.update_status(admin, zone_id, "SUCCESS", zone.serial, zone.action)


def main() -> None:
    central.central_service.Service = LabService
    central.main()
