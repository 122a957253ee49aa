import socket
import threading

from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from ygo_fsm.debugger.web.server import LOOPBACK, listen, server_for


def test_the_server_stops_though_a_request_is_never_finished():
    begun = threading.Event()

    async def read_all(request):
        begun.set()
        return Response(await request.body())

    server = server_for(Starlette(routes=[Route("/", read_all, methods=["POST"])]))
    with listen(0) as listener, socket.socket() as client:
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        client.connect((LOOPBACK, listener.getsockname()[1]))
        client.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
        assert begun.wait(30)
        server.should_exit = True
        thread.join(30)
        assert not thread.is_alive()
